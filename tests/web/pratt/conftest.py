import pytest

from tests.web.pratt.bridge import Bridge, Game


@pytest.fixture
def command(api, desktop):
    """Blue's page, with the briefing read. The test gives red's orders itself."""

    def command(scenario, page=None, **settings):
        game = Game.between_friends(api, scenario, **settings)
        bridge = Bridge(page or desktop()).sit(game, "blue")
        bridge.press("Take command")
        return game, bridge

    return command
