import pytest

from weathergage.languages import choose_language
from weathergage.pratt.stored_text import word_title

RUSSIAN = choose_language("ru")


def test_a_dealt_title_is_translated():
    said = RUSSIAN.say(word_title("Germany – Japan, 1916"))
    assert said.split()[::2] == ["Германия", "Япония,"]


@pytest.mark.parametrize("title", ["Tom – Ann, 2027", "Britain – Battle, 1916", "Japan", "Referee"])
def test_a_players_own_title_stays_as_it_is(title):
    assert RUSSIAN.say(word_title(title)) == title
