"""Stands in for the worker processes."""

import asyncio
import pickle
from concurrent.futures import Future

from bot.core.tables import computers


class QuickWorkers:
    """Work at once and in this process, with `basic` in place of the slower `strong`.

    `expert` is never loaded, so hints are those of `strong`.
    """

    load = 0

    def __init__(self, count):
        pass

    async def run(self, task, *arguments):
        if task is computers.expert_move:
            return None
        if task is computers.choose:
            arguments = (arguments[0], "basic", *arguments[2:])
        task, arguments = pickle.loads(pickle.dumps((task, arguments)))
        future = Future()
        try:
            future.set_result(task(*arguments))
        except Exception as error:
            future.set_exception(error)
        return await asyncio.wrap_future(future)

    async def run_when_idle(self, task, *arguments):
        return await self.run(task, *arguments)

    async def aclose(self):
        pass
