"""Someone who reads his screen and taps by label, as an organiser does."""

from tests.loopback import payloads
from tests.loopback.process import until
from tests.loopback.world import FORM_SENT, SHOW_FORM


class Phone:
    def __init__(self, crowd, person):
        self._crowd, self.person = crowd, person

    @property
    def text(self):
        return self.person.screen.text.replace("\xa0", " ").replace("\u200b", "")

    async def command(self, name, **options):
        group, _, name = name.partition(" ")
        return await self._answer(self._crowd.interact(self.person, None, payloads.command(name, options, group)))

    async def tap(self, *labels, on=None):
        """Each label, or the end of one, in turn."""
        for label in labels:
            message = on or self.person.screen
            found = [each["custom_id"] for each in message.buttons if each["label"].endswith(label)]
            assert found, f"no {label!r} among {[each['label'] for each in message.buttons]}: {message.text}"
            await self._answer(self._crowd.tap(self.person, message, found[0]))
        return self.text

    async def pick(self, label):
        """The option whose label starts so."""
        message = self.person.screen
        for select in message.selects:
            if values := [each["value"] for each in select["options"] if each["label"].startswith(label)]:
                data = {"custom_id": select["custom_id"], "component_type": 3, "values": values[:1]}
                return await self._answer(self._crowd.interact(self.person, message, data))
        raise AssertionError(f"no option {label!r}: {message.text}")

    async def fill(self, typed):
        """The open form. `typed` gives each field's text from its label, or None to leave it."""
        asked = self.person.latest
        data = payloads.filled(asked.form, typed)
        return await self._answer(self._crowd.interact(self.person, asked.tapped, data, FORM_SENT))

    async def _answer(self, interaction):
        await until(lambda: interaction.shown or interaction.answer == SHOW_FORM or interaction.dead, "an answer")
        assert not interaction.dead, "This interaction failed"
        return self.text
