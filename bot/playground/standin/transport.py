"""The HTTP side: routes, decoding, the error envelope and injected faults."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from aiohttp import web

from .audit import Call
from .errors import ApiError, BadRequest, Json
from .faults import take_fault
from .files import MAX_UPLOAD_BYTES
from .methods import METHODS
from .methods.method import Method
from .methods.session import TapClosed
from .model import Upload
from .world import World

logger = logging.getLogger(__name__)

# The statuses that mean the bot asked for something wrong, rather than that the world changed.
_BOTS_FAULT = (400, 413)
_GATEWAY_PAGE = "<html><head><title>{} {}</title></head><body>nginx</body></html>"


class Transport:
    def __init__(self, world: World, token: str) -> None:
        self._world, self._token = world, token
        self._running: set[asyncio.Task[web.Response]] = set()
        self.app = web.Application(client_max_size=2 * MAX_UPLOAD_BYTES)
        self.app.router.add_get("/file/bot{token}/{path:.+}", self._download)
        self.app.router.add_route("*", "/bot{token}/{method}", self._api)
        self.app.router.add_route("*", "/{anything:.*}", self._not_found)

    async def abandon_calls(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _not_found(self, request: web.Request) -> web.Response:
        return _error_response(ApiError(404, "Not Found"))

    async def _download(self, request: web.Request) -> web.Response:
        document = self._world.files.behind_link(request.match_info["path"], self._world.clock.now())
        if request.match_info["token"] != self._token or document is None:
            return await self._not_found(request)
        return web.Response(body=document.content, content_type="application/octet-stream")

    async def _api(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != self._token:
            return _error_response(ApiError(401, "Unauthorized"))
        name = request.match_info["method"]
        method = METHODS.get(name.lower())
        if method is None:
            self._world.audit.flag(f"the stand-in does not implement the method {name}")
            return _error_response(ApiError(404, "Not Found: method not found"))
        task = asyncio.create_task(self._serve(request, method, await _read_fields(request)))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A poll ends when its client hangs up; any other call takes effect all the same.
        return await (task if method.name == "getUpdates" else asyncio.shield(task))

    async def _serve(self, request: web.Request, method: Method, fields: Json | None) -> web.Response:
        world = self._world
        call = Call(method.name, world.clock.now())
        world.audit.calls.append(call)
        try:
            if fields is None:
                raise BadRequest("can't parse the request's body")
            call.params = method.decode(fields)
            response = await self._perform(method, call)
        except ApiError as error:
            call.status, call.error = error.status, error.description
            if error.status in _BOTS_FAULT and not isinstance(error, TapClosed):
                world.audit.flag_unless_expected(call)
            response = _error_response(error)
        except Exception as error:
            # A bot retries a 500 in silence, so without this the test would only hang.
            logger.exception("The stand-in failed on %s", method.name)
            world.audit.flag(f"the stand-in failed on {method.name}: {error!r}")
            call.status = 500
            response = _error_response(ApiError(500, "Internal Server Error"))
        world.changed.fire()
        if call.fault.startswith("drop") and request.transport:
            request.transport.abort()
        return response

    async def _perform(self, method: Method, call: Call) -> web.Response:
        world = self._world
        if world.schema:
            self._flag("the request", world.schema.check_request(method.name, call.params))
        world.flood.admit(call, paced=method.paced)
        if fault := take_fault(world.faults, call):
            match fault.kind:
                case "400":
                    raise BadRequest(fault.reason)
                case "401":
                    raise ApiError(401, "Unauthorized")
                case "429":
                    raise world.flood.pause(call, fault.seconds, paced=method.paced)
                case "500":
                    raise ApiError(500, "Internal Server Error: restart")
                case "403" | "404" | "502":  # not Telegram's answers, but those of a gateway before it
                    call.status, call.error = int(fault.kind), HTTPStatus(int(fault.kind)).phrase
                    page = _GATEWAY_PAGE.format(call.status, call.error)
                    return web.Response(status=call.status, text=page, content_type="text/html")
                case "drop_before":
                    return web.Response()
                case "delay":
                    await world.clock.sleep(fault.seconds)
        call.result = await method.run(world, call.params)
        call.status = 200
        # Updates are checked as they are made, which lets a test inject a malformed one.
        if world.schema and method.name != "getUpdates":
            self._flag("the stand-in", world.schema.check_result(method.name, call.result))
        return web.json_response({"ok": True, "result": call.result})

    def _flag(self, culprit: str, problems: list[str]) -> None:
        for problem in problems:
            self._world.audit.flag(f"{culprit} broke the schema: {problem}")


async def _read_fields(request: web.Request) -> Json | None:
    """The query string and the body together, or None when the body can't be read."""
    fields: Json = dict(request.query)
    try:
        if request.content_type == "application/json" and request.can_read_body:
            body = await request.json()
            return fields | body if isinstance(body, dict) else None
        form = await request.post()
    except ValueError:
        return None
    return fields | {name: _form_value(value) for name, value in form.items()}


def _form_value(value: Any) -> Any:
    if isinstance(value, web.FileField):
        with value.file as file:
            return Upload(unquote(value.filename), file.read())
    return value


def _error_response(error: ApiError) -> web.Response:
    return web.json_response(error.envelope(), status=error.status)
