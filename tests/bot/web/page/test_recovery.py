"""The page gets going again by itself after a file or a request has failed."""

import json

from playwright.async_api import expect

from tests.support.app import launch
from tests.support.browser import page
from tests.support.party import dealt

__all__ = ["page"]

SLOWLY = 30_000

MANY_CALLS = """async launchData => {
  const { Connection } = await import("./connection.js");
  const quiet = { welcome() {}, news() {}, status() {}, goodbye() {} };
  const connection = new Connection({ type: "Hello", launch_data: launchData }, quiet);
  const calls = Array.from({ length: 30 }, () => connection.call({ type: "ListPlaces" }));
  return (await Promise.all(calls)).length;
}"""


async def test_a_table_opens_although_its_texts_and_its_code_fail_at_first(page, web_world):
    party = await dealt(web_world)
    for pattern in ("**/texts.json*", "**/mahjong/game.js"):
        await page.route(pattern, lambda route: route.fulfill(status=502), times=1)
    await page.goto(launch(web_world, party.people[0], f"table-{party.table_id}").url)
    await expect(page.locator("#hand button").first).to_be_visible(timeout=SLOWLY)


async def test_a_table_that_was_refused_for_a_moment_comes_back_on_reconnecting(page, web_world):
    party, sockets = await dealt(web_world), []

    def refuse_first(socket):
        server = socket.connect_to_server()
        sockets.append(socket)

        def to_server(frame):
            if len(sockets) == 1 and '"Watch"' in frame:
                refusal = {"type": "Refused", "id": json.loads(frame)["id"], "text": "Disk full"}
                socket.send(json.dumps(refusal))
            else:
                server.send(frame)

        socket.on_message(to_server)

    await page.route_web_socket("**/socket*", refuse_first)
    await page.goto(launch(web_world, party.people[0], f"table-{party.table_id}").url)
    await expect(page.get_by_text("Disk full")).to_be_visible(timeout=SLOWLY)
    await sockets[0].close()
    await expect(page.locator("#hand button").first).to_be_visible(timeout=SLOWLY)


async def test_requests_that_pile_up_without_a_socket_are_all_answered(page, web_world):
    party = await dealt(web_world)
    await page.goto(f"{web_world.config.web_url}/")
    assert await page.evaluate(MANY_CALLS, launch(web_world, party.people[0]).data) == 30
