"""What Telegram hands a Mini App when it opens."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from .model import User


def init_data(token: str, user: User, at: float) -> str:
    person = json.dumps({"id": user.id, "first_name": user.name}, ensure_ascii=False, separators=(",", ":"))
    fields = {"user": person.replace("/", "\\/"), "auth_date": str(int(at)), "signature": "c2ln"}
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    return urlencode(
        fields | {"hash": hmac.new(secret, text.encode(), hashlib.sha256).hexdigest()}, quote_via=quote
    )


def launch_url(url: str, data: str) -> str:
    return f"{url}#{urlencode({'tgWebAppData': data, 'tgWebAppVersion': '9.0'}, quote_via=quote)}"
