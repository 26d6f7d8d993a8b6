"""One shard of the gateway: zlib-stream, heartbeats, and sessions that can be resumed."""

import asyncio
import zlib
from collections import deque
from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
BAD_TOKEN = 4004


class Gateway:
    def __init__(self, token, guilds):
        self.url = None
        self.identified = self.resumed = 0
        self._token, self._guilds = token, guilds
        self._line = None
        self._sequence = 0
        self._backlog = deque(maxlen=500)

    @property
    def connected(self):
        return self._line is not None

    def dispatch(self, event, data):
        self._sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._backlog.append((self._sequence, frame))
        if self._line:
            self._line.send(frame)

    def ask_to_reconnect(self):
        self._hang_up().say(RECONNECT)

    def invalidate_session(self):
        self._hang_up().say(INVALID_SESSION, False)

    def cut(self):
        self._hang_up().transport.abort()

    async def revoke_token(self):
        await self._hang_up().socket.close(code=BAD_TOKEN)

    def _hang_up(self):
        line, self._line = self._line, None
        return line

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        line = _Line(socket, request.transport, request.query.get("compress") == "zlib-stream")
        sending = asyncio.create_task(line.pump())
        line.say(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(line, **orjson.loads(frame.data))
        finally:
            sending.cancel()
            if self._line is line:
                self._line = None
        return socket

    async def _hear(self, line, op, d):
        if op == HEARTBEAT:
            line.say(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self._token:
            await line.socket.close(code=BAD_TOKEN)
        elif op == IDENTIFY:
            self._identify(line)
        elif op == RESUME:
            self._line, self.resumed = line, self.resumed + 1
            for sequence, frame in self._backlog:
                if sequence > d["seq"]:
                    line.send(frame)
            self.dispatch("RESUMED", {})

    def _identify(self, line):
        self._line, self._sequence, self.identified = line, 0, self.identified + 1
        self._backlog.clear()
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "guilds": [{"id": str(each), "unavailable": True} for each in self._guilds],
            "session_id": f"session{self.identified}",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": payloads.BOT["id"], "flags": 0},
        }
        self.dispatch("READY", ready)
        for guild_id, channel_ids in self._guilds.items():
            self.dispatch("GUILD_CREATE", payloads.guild(guild_id, channel_ids))


class _Line:
    def __init__(self, socket, transport, compressed):
        self.socket, self.transport = socket, transport
        self._zlib = zlib.compressobj(1) if compressed else None
        self._frames = asyncio.Queue()
        self.send = self._frames.put_nowait

    def say(self, op, data=None):
        self.send(orjson.dumps({"op": op, "d": data}))

    async def pump(self):
        with suppress(ConnectionError):
            while frame := await self._frames.get():
                if self._zlib:
                    await self.socket.send_bytes(self._zlib.compress(frame) + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(frame.decode())
