import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import grpc
import pytest

from freecell_coach import AsyncClient, Client, InvalidRequest, PrivateServer, Unavailable, position
from freecell_coach.sdk import core
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE

from ..support import QUICK, eventually, metric


def test_the_asyncio_client_covers_every_rpc(server):
    async def scenario():
        async with AsyncClient(server.address) as coach:
            start = position(deal=8)
            assert len((await coach.evaluate(start)).board.columns) == 8
            assert (await coach.solve(start, any_win=True)).verdict == VERDICT_WINNABLE
            assert [snapshot.final async for snapshot in coach.stream_hints(start, **QUICK)][-1]
            move = (await coach.hints(start, **QUICK)).hints[0].move
            assert (await coach.review_move(start, move, **QUICK)).move == move
            async with await coach.coach(start, **QUICK) as game:
                assert (await game.hint("card")).advice.hints[0].card
                await game.move(move)
                assert (await coach.coach_turn(game.session)).moves_played == 1
                assert (await game.undo()).moves_played == 0
            record = await coach.write_game(game.game)
            assert len(await coach.split_records(record * 2)) == 2
            assert (await coach.read_game(record)).game.steps == game.game.steps
            assert [reply async for reply in coach.analyze_game(record, **QUICK)][-1].summary.text
            for refused in (coach.hints, coach.coach):
                with pytest.raises(InvalidRequest, match="no deal 0"):
                    await refused(position(deal=0))

    asyncio.run(scenario())


def test_an_idle_stream_is_closed_and_both_clients_carry_on_unnoticed():
    def closed():
        eventually(lambda: metric(server, "open_streams") == 0, "the idle stream is closed")

    async def scenario():
        async with AsyncClient(server.address) as coach, await coach.coach(position(deal=1), **QUICK) as game:
            await game.move("1a")
            await asyncio.to_thread(closed)
            return (await game.move("1b")).moves_played

    with PrivateServer("--idle-timeout", "0.3", "--metrics", "127.0.0.1:0") as server:
        with Client(server.address) as coach, coach.coach(position(deal=1), **QUICK) as game:
            game.move("1a")
            closed()
            assert game.move("1b").moves_played == 2
        assert asyncio.run(scenario()) == 2


def test_a_private_server_ends_with_its_owner_and_explains_a_failed_start():
    with PrivateServer() as server:
        pass

    assert server.process.returncode == 0
    with pytest.raises(Unavailable, match="--workers 'many'"):
        PrivateServer("--workers", "many")


def test_a_mistyped_limit_is_not_ignored(coach):
    with pytest.raises(TypeError, match="tmie"):
        coach.hints(position(deal=1), tmie=1)


@pytest.mark.parametrize("code", [grpc.StatusCode.CANCELLED, grpc.StatusCode.UNAVAILABLE])
def test_both_clients_ride_out_a_restart_of_a_server_that_has_answered(monkeypatch, code):
    def version(_, context):
        return pb.GetVersionResponse(version="new") if next(calls) % 9 == 0 else context.abort(code, "stopping")

    async def ask_twice():
        async with AsyncClient(address) as coach:
            return [await coach.server_version() for _ in range(2)]

    monkeypatch.setattr(core, "FIRST_PAUSE", 0.0001)
    handler = grpc.unary_unary_rpc_method_handler(version, None, pb.GetVersionResponse.SerializeToString)
    service = grpc.method_handlers_generic_handler("freecell_coach.v1.CoachService", {"GetVersion": handler})
    stand_in = grpc.server(ThreadPoolExecutor(1), [service])
    address = f"127.0.0.1:{stand_in.add_insecure_port('127.0.0.1:0')}"
    stand_in.start()
    try:
        with Client(address) as coach, Client(address) as stranger:
            calls = count()
            assert [coach.server_version() for _ in range(2)] == ["new"] * 2
            with pytest.raises(Unavailable):
                stranger.server_version()
        calls = count()
        assert asyncio.run(ask_twice()) == ["new"] * 2
    finally:
        stand_in.stop(None)
