"""simcord's page, made live.

It was built to look at a world that stands still: it shows an edit only when told to, and refuses a tap on anything
but the newest picture. It has no public way to change that, so this rests on its insides, and its version is pinned.
"""

import asyncio
from collections.abc import Mapping
from copy import deepcopy
from importlib.resources import files
from typing import Any

from simcord.actors import _component_interaction
from simcord.backend.models import Message
from simcord.enums import ComponentType
from simcord.preview import Preview
from simcord.preview._action_plans import _find_scoped_component
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.chat.recent import Recent

MOST_PICTURES = 64  # that a tap may still come from
# Under the pointer simcord turns a grey button blue, which here means that a card may be played.
GREY_STAYS_GREY = ".component-button.button-style-2:is(:hover, :active) { background: #42434a !important }"


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/transport.js":
            response.text += files(__package__).joinpath("taps.js").read_text(encoding="utf-8")
        elif request.path == "/preview.css":
            response.text += GREY_STAYS_GREY
        return response


class LivePage(Preview):
    def __init__(self, *args: Any, port: int, **options: Any) -> None:
        super().__init__(*args, port=port, **options)
        self._server = _Server(self, port)
        self._one_at_a_time = asyncio.Lock()
        self._pictures: Recent[tuple[str, int], dict[int, Message]] = Recent(MOST_PICTURES)
        self._tapped: dict[int, Message] = {}

    @property
    def _messages(self) -> dict[int, Message]:
        return self.env.backend.messages.get(self.channel.id, {})

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        if reason != "navigation":
            page.window_end_id = None  # or new messages would hide behind a button
        super()._publish(page, reason=reason)
        self._pictures.keep((page.id, page.revision), deepcopy(self._messages))

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """The browser asks twice a second."""
        if not self._active_action and self._pictures.get((page.id, page.revision)) != self._messages:
            self._advance_presentation_time()
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """A tap means the control that was seen, whatever has been edited since."""
        async with self._one_at_a_time:
            page = self._get_page(context_id)
            self._tapped = self._pictures.get((page.id, body.get("published_revision", 0)), {})
            return await super()._action(context_id, {**body, "published_revision": page.revision})

    def _target_message(self, page: _Page, target_id: int | None = None) -> Message:
        newest = super()._target_message(page, target_id)
        return self._tapped.get(newest.id, newest)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        plan = super()._prepare_action(page, kind, body)
        if kind != "click":
            return plan
        # The page lags by up to half a second, so even a button that has just gone is the bot's to judge.
        message = self._target_message(page, int(body["target_id"]))
        button = _find_scoped_component(message, body["control_key"], types=(ComponentType.BUTTON,))
        tap = {"custom_id": button["custom_id"], "component_type": ComponentType.BUTTON}
        return lambda action, cursor: self._run_interaction_action(
            page, action, cursor, _component_interaction(page.viewer, message, tap)
        )

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **how: Any) -> tuple[str, bytes, str]:
        """The card faces are our own, and a whole deck at once is too much for simcord's decoder of untrusted files."""
        _, asset, content = self._authorized_asset(context_id, asset_id)
        if asset.source and asset.source[0] == "emoji":
            return asset.contentType, content, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)
