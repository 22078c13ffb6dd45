"""Uses a sandbox as its page does, through the JSON API, so it may be in another process."""

import asyncio

import aiohttp


class Visitor:
    """`async with Visitor(url) as visitor`. People and chats are ids, and a DM's is its person's.

    Messages are dicts as the Bot API writes them, and show what was last fetched: `refresh` and
    `until` fetch.
    """

    def __init__(self, url):
        self._url = url
        self._state = {"run": "", "revision": -1}
        self._messages = {}

    async def __aenter__(self):
        self._session = aiohttp.ClientSession(self._url, raise_for_status=True)
        await self.refresh()
        return self

    async def __aexit__(self, *error):
        await self._session.close()

    @property
    def people(self):
        return [person["id"] for person in self._state["people"]]

    @property
    def group(self):
        return next(chat["id"] for chat in self._state["chats"] if chat["type"] != "private")

    def messages(self, chat):
        return list(self._messages[chat].values())

    def keyboard_message(self, chat):
        """The newest message with buttons, or None."""
        return next((each for each in reversed(self.messages(chat)) if buttons(each)), None)

    def menu(self, person, chat):
        return next(c for c in self._state["chats"] if c["id"] == chat)["menus"][str(person)]

    async def refresh(self):
        await self._fetch({})

    async def until(self, condition, seconds=10):
        """The first true value of `condition`, which is tried after every change."""
        async with asyncio.timeout(seconds):
            await self.refresh()
            while not (value := condition()):
                await self._fetch({"run": self._state["run"], "since": self._state["revision"]})
        return value

    async def say(self, person, chat, text, reply_to=None):
        return await self._post("say", person=person, chat=chat, text=text, reply_to=reply_to)

    async def tap(self, person, message, data):
        """The bot's answer, with `text`, `alert` and `url`; None if it gave none in time."""
        chat, message_id = message["chat"]["id"], message["message_id"]
        return await self._post("tap", person=person, chat=chat, message=message_id, data=data)

    async def press(self, person, message, label):
        """Taps the first button whose label contains this."""
        found = [button for button in buttons(message) if label in button["text"]]
        assert found, f"No {label!r} among {buttons(message)}"
        return await self.tap(person, message, found[0]["callback_data"])

    async def open_link(self, person, url):
        return await self._post("start", person=person, payload=url.partition("?start=")[2])

    async def set_language(self, language):
        return await self._post("language", language=language)

    async def download(self, message):
        file = message.get("document") or message["photo"][-1]
        async with self._session.get(f"/api/files/{file['file_id']}") as response:
            return await response.read()

    async def _post(self, action, **body):
        async with self._session.post(f"/api/{action}", json=body) as response:
            return await response.json()

    async def _fetch(self, query):
        async with self._session.get("/api/state", params=query) as response:
            self._state = await response.json()
        for chat in self._state["chats"]:
            known = self._messages.get(chat["id"], {})
            known |= {message["message_id"]: message for message in chat["changed"]}
            self._messages[chat["id"]] = {key: known[key] for key in chat["message_ids"]}


def buttons(message):
    rows = (message["reply_markup"] or {}).get("inline_keyboard", [])
    return [button for row in rows for button in row]


def text_of(message):
    return message.get("text") or message.get("caption", "")
