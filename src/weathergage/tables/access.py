"""The tokens and invites that open a table's seats, or once did. Each is known by its digest."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from weathergage.game import Handovers, Seat
from weathergage.messages import t
from weathergage.tables.errors import WrongSecret
from weathergage.tables.keys import Claim, digest


class Issue(NamedTuple):
    """For which seat an invite was made, and when."""

    seat: Seat
    version: int


class Access(NamedTuple):
    tokens: Mapping[Seat, str] = {}
    claims: Mapping[Seat, Claim] = {}
    has_had_players: bool = False
    invites: Mapping[Seat, str] = {}
    spent_invites: Mapping[str, Seat] = {}
    issued: Mapping[str, Issue] = {}
    revoked_tokens: frozenset[str] = frozenset()
    handed_over_tokens: Mapping[str, Seat] = {}
    handovers: Mapping[Seat, Handovers] = {}

    def seat_of(self, token: str | None) -> Seat | None:
        """The seat that a token holds. No token is a spectator's."""
        if token is None:
            return None
        wanted = digest(token)
        for seat, held in self.tokens.items():
            if held == wanted:
                return seat
        for seat, claim in self.claims.items():
            if claim.token == wanted:
                return seat
        if wanted in self.handed_over_tokens:
            raise WrongSecret(
                "handed-over",
                t("This seat has gone to another device, by an invite from the server’s owner."),
                seat=self.handed_over_tokens[wanted],
            )
        if wanted in self.revoked_tokens:
            raise WrongSecret(
                "cut-off",
                t("This device has been cut off from its seat. Ask for a fresh invite."),
            )
        raise WrongSecret("wrong-token", t("That token holds no seat in this game."))

    def holder_of(self, token: str | None) -> Seat:
        seat = self.seat_of(token)
        if seat is None:
            raise WrongSecret(
                "token-needed",
                t("Only a seat can do that: send its token as 'Authorization: Bearer'."),
            )
        return seat

    def invite(self, seat: Seat, invite: str, version: int) -> Self:
        issued = {**self.issued, invite: Issue(seat, version)}
        return self._replace(invites={**self.invites, seat: invite}, issued=issued)

    def admit(self, seat: Seat, token: str | None) -> Self:
        """Give a seat to a token, or to the computer, which needs none. Its invite is spent."""
        invites, spent = dict(self.invites), dict(self.spent_invites)
        if seat in invites:
            spent[invites.pop(seat)] = seat
        tokens = {**self.tokens, seat: token} if token else self.tokens
        return self._replace(tokens=tokens, invites=invites, spent_invites=spent)

    def claim(self, seat: Seat, claim: Claim) -> Self:
        return self._replace(claims={**self.claims, seat: claim}, has_had_players=True)

    def release(self, seat: Seat) -> Self:
        return self._replace(claims={its: by for its, by in self.claims.items() if its != seat})

    def revoke(self, seat: Seat) -> Self:
        """Nothing that opened this seat does so any longer."""
        tokens, invites = dict(self.tokens), dict(self.invites)
        revoked = self.revoked_tokens | ({tokens.pop(seat)} if seat in tokens else set())
        revoked |= {self.claims[seat].token} if seat in self.claims else set()
        invites.pop(seat, None)
        spent = {invite: its for invite, its in self.spent_invites.items() if its != seat}
        return self.release(seat)._replace(
            tokens=tokens,
            invites=invites,
            spent_invites=spent,
            revoked_tokens=revoked,
        )

    def hand_over(self, seat: Seat, token: str, now: float) -> Self:
        cut_off = self.revoke(seat)
        old_tokens = dict.fromkeys(cut_off.revoked_tokens - self.revoked_tokens, seat)
        count = self.handovers[seat]["count"] if seat in self.handovers else 0
        return cut_off._replace(
            invites=self.invites,
            handed_over_tokens={**self.handed_over_tokens, **old_tokens},
            handovers={**self.handovers, seat: Handovers(seat=seat, count=count + 1, at=now)},
        ).admit(seat, token)
