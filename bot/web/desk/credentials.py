"""Checking a Mini App's initData (core.telegram.org/bots/webapps). It proves who somebody is, and no more."""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.app.model.chats import Account
from core.names import clean_name

LIFETIME = 24 * 3600  # Telegram never renews it, and a club's day is long.
_CLOCKS_DIFFER = 300


class _User(BaseModel):
    id: int = Field(gt=0, lt=2**53)
    first_name: str
    last_name: str = ""


class Credentials:
    def __init__(self, token: str) -> None:
        self._secret = hmac.digest(b"WebAppData", token.encode(), "sha256")

    def account(self, init_data: str, now: float) -> Account | None:
        """None if it is forged, damaged or expired."""
        try:
            pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, max_num_fields=30)
            fields = dict(pairs)
            stated = fields.pop("hash")
            signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items())).encode()
            is_genuine = hmac.compare_digest(
                hmac.new(self._secret, signed, "sha256").hexdigest().encode(), stated.encode()
            )
            if not is_genuine or len(pairs) != len(fields) + 1:
                return None
            age, user = now - int(fields["auth_date"]), _User.model_validate_json(fields["user"])
        except (KeyError, ValueError):
            return None
        name = clean_name(f"{user.first_name} {user.last_name}")
        return Account(user.id, name) if -_CLOCKS_DIFFER <= age <= LIFETIME else None
