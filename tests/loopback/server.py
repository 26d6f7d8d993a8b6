"""A Discord on 127.0.0.1: its sockets, with latency and injected errors, and a record of the bot's manners."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager

import orjson
from aiohttp import web

from tests.loopback.gateway import Gateway
from tests.loopback.limits import Refusal
from tests.loopback.payloads import LARGEST_UPLOAD
from tests.loopback.rest import Rest
from tests.loopback.troubles import Reset
from tests.loopback.world import Offence, World

HOST = "127.0.0.1"
BOT_TOKEN = "loopback.bot-token.not-a-real-one"


class Loopback:
    """`latency` is a round trip; each way takes half of it, give or take a third, so requests overtake each other."""

    def __init__(self, latency, seed):
        self.world = World()
        self.gateway = Gateway(BOT_TOKEN, self.world.guilds)
        self.rest = Rest(self.world, BOT_TOKEN, self.gateway)
        self.troubles = []
        self.responses = Counter()  # by route and status
        self.offences = []
        self.in_flight = self.most_in_flight = 0
        self._down = False
        self._latency, self._rng = latency, random.Random(seed)

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.5)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @asynccontextmanager
    async def outage(self):
        self._down = True
        self.gateway.cut()
        yield
        self._down = False

    def one_way(self):
        return self._latency / 2 * self._rng.uniform(2 / 3, 4 / 3)

    def count(self, status):
        return sum(number for (_, each), number in self.responses.items() if each == status)

    async def _serve(self, request):
        if self._down:
            request.transport.abort()
            return web.Response()
        if request.path == "/gateway":
            return await self.gateway.serve(request)
        try:
            body = await _body(request)
            parts = request.path.split("/")[3:]
            return await self._carry(self.rest.read(request.method, parts, request.headers.get("Authorization"), body))
        except Refusal as refusal:
            self.responses["refused outright", refusal.status] += 1
            return _response(refusal.status, refusal.body, refusal.headers)
        except (Reset, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        except Exception as error:
            self.offences.append(f"the loopback cannot serve a request: {error!r}")
            raise

    async def _carry(self, call):
        if call.interaction and call.interaction.refused:
            self.offences.append(f"a dead token is tried again ({call.route})")
        if call.edits:
            call.edits.edits_in_flight += 1
            if call.edits.edits_in_flight > 1:
                self.offences.append(f"two edits of one message are in flight ({call.route})")
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            await asyncio.sleep(self.one_way())
            response = await self._respond(call)
            self.responses[call.route, response.status] += 1
            await asyncio.sleep(self.one_way())
            return response
        finally:
            self.in_flight -= 1
            if call.edits:
                call.edits.edits_in_flight -= 1

    async def _respond(self, call):
        try:
            for trouble in self.troubles:
                if trouble.due(call):
                    await trouble.strike(call)
                    break
            for bucket in call.buckets:
                headers = bucket.take()
            result = call.apply()
        except Refusal as refusal:
            if isinstance(refusal, Offence):
                self.offences.append(f"{refusal.body['message']} ({call.route})")
            return _response(refusal.status, refusal.body, refusal.headers)
        return web.Response(status=204, headers=headers) if result is None else _response(200, result, headers)


async def _body(request):
    if request.content_type == "multipart/form-data":
        async for part in await request.clone(client_max_size=2 * LARGEST_UPLOAD).multipart():
            if part.name == "payload_json":
                body = await part.read()
            elif len(await part.read()) > LARGEST_UPLOAD:
                raise Refusal(413, 40005, "Request entity too large")
        return orjson.loads(body)
    return orjson.loads(await request.read() or b"null")


def _response(status, body, headers):
    # Without Via, discord.py takes a 429 for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **headers}
    return web.Response(status=status, body=orjson.dumps(body), headers=headers)
