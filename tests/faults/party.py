"""Phones that all try to log the same match, over a network that loses and repeats things."""

import asyncio
import random
from collections import Counter
from contextlib import aclosing, closing, suppress

from tests.support.script import record_after, taps_of
from tests.support.simulate import Table
from tests.support.wire import LOST, Screen, WirePhone

RETRY_SECONDS = 0.03
SERVER_AWAY = (408, 502, 503, 504)
FATES = {"whole": 10, "request cut": 1, "reply dropped": 3, "repeated": 3, "copy held back": 3}


class Party:
    """A table of three phones that log and one that watches, and all that they were told."""

    def __init__(self, setup, seed, port):
        self.setup, self.dealer = setup, Table(setup, random.Random(seed))
        self.script = taps_of(setup, self.dealer.match(rounds=40))
        self.phones = [Phone(self, port, f"{seed}-phone-{n}") for n in range(4)]
        self.sent = {}  # the action of each tap, by its id
        self.answers = {}  # the status that ended its retries
        self.copied = set()  # the taps of which the network made a copy
        self.places = {}  # how much of the script is logged once that tap is
        self.shown = set()  # every revision that any phone has shown, with its tap
        self.faults = Counter()
        self.stopping = False

    async def sit_down(self):
        owner, *players, watcher = (phone.http for phone in self.phones)
        await owner.start(record_after(self.setup, self.script[:1]))
        await owner.invite(players, watcher)
        for phone in self.phones:
            phone.show(Screen.within(await phone.http.page()))
        self.places[self.phones[0].screen.tap] = 1

    async def play(self):
        """Until `stopping` is set, and every tap and every copy of one has been dealt with."""
        await asyncio.gather(*(phone.play() for phone in self.phones[:3]))


class Phone:
    def __init__(self, party, port, name):
        self.party, self.name, self.rng = party, name, random.Random(name)
        # Another address than the server's, or a connection to its idle port could meet itself.
        self.http = WirePhone(port, "127.0.0.2")
        self.screen = self.pushed = None
        self._held_back = []

    def show(self, screen, certain=False):
        self.party.shown.add((screen.revision, screen.tap))
        if certain or self.screen is None or screen.revision > self.screen.revision:
            self.screen = screen

    async def follow(self):
        """For ever, losing the stream now and then."""
        rng = random.Random(f"{self.name}-stream")
        while True:
            with suppress(*LOST):
                async with aclosing(self.http.follow()) as screens:
                    first = True
                    async for self.pushed in screens:
                        self.show(self.pushed, certain=first)
                        first = False
                        if rng.random() < 0.1:
                            self.party.faults["stream cut"] += 1
                            break
            await asyncio.sleep(RETRY_SECONDS)

    async def play(self):
        party, number = self.party, 0
        while not party.stopping:
            await asyncio.sleep(self.rng.uniform(0, 0.08))
            if party.places[self.screen.tap] < len(party.script):
                await self._tap(f"{self.name}-{(number := number + 1)}")
            if self._held_back and self.rng.random() < 0.3:
                await self._let_one_through()
        while self._held_back:
            await self._let_one_through()

    async def _tap(self, id):
        party = self.party
        place = party.places[self.screen.tap]
        if party.script[place - 1].action in ("lay", "draw", "pass") and self.rng.random() < 0.1:
            action, form, place = "undo", {"undo": self.screen.field("undo")}, place - 1
        else:
            action, form, place = *party.script[place][:2], place + 1
        party.sent[id], party.places[id] = action, place
        request = self.http.tap(id, action, form, self.screen)
        while (reply := await self._send(id, request)) is None or reply.status in SERVER_AWAY:
            await asyncio.sleep(RETRY_SECONDS)
        assert reply.status in (200, 409), reply.text
        party.answers[id] = reply.status
        self.show(Screen.within(reply.text))

    async def _send(self, id, request):
        """None if no reply got back."""
        (fate,) = self.rng.choices(list(FATES), list(FATES.values()))
        with suppress(*LOST), closing(await self.http.connect()) as wire:
            self.party.faults[fate] += 1
            if fate == "request cut":
                return wire.send(request[: -self.rng.randint(1, 60)])
            if fate in ("repeated", "copy held back"):
                self.party.copied.add(id)
            if fate == "repeated":
                twins = await asyncio.gather(self._ask(request), self._ask(request))
                return self.rng.choice(twins)
            if fate == "copy held back":
                self._held_back.append(request)
            reply = await wire.ask(request)
            return None if fate == "reply dropped" else reply
        return None

    async def _let_one_through(self):
        """An old request arrives after later ones. Nobody waits for its reply any more."""
        await self._ask(self._held_back.pop(self.rng.randrange(len(self._held_back))))

    async def _ask(self, request):
        with suppress(*LOST):
            return await self.http.ask(request)
        return None
