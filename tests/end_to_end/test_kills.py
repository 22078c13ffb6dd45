"""The soak, in small. It is the one test that needs real time, as it kills a real process."""

from benchmarks.soak import soak


async def test_nothing_is_lost_or_doubled_when_the_process_is_killed():
    assert "none lost or doubled" in await soak(kills=2, seed=1, sizes=(1,))
