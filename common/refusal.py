"""Why a file or an action cannot be used, in a form that any language can tell."""

from common.language import Words


class Refusal(Exception):
    """`cause` names a text under `bad.`; `action` is the index of the action at fault, if any."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details
        self.action: int | None = None

    def explain(self, say: Words) -> str:
        cause = say(f"bad.{self.cause}", **self.details)
        if self.action is None:
            return cause
        return say("bad.action", number=self.action + 1, index=self.action, cause=cause)

    def __str__(self) -> str:
        return self.explain(Words("en"))


class IllegalAction(Refusal):
    """Well formed, but against the rules."""
