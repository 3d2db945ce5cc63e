from decimal import Decimal

import pytest

from ingest_pipelines.operations.sources import approvals
from ingest_pipelines_tests.examples.kit import column, install, link, refresh
from ingest_pipelines_tests.upstream import Response, stamp

VENUES = ("sdex_trades", "amm_pools", "soroswap_pools", "aquarius_pools")
MAINNET, TESTNET = ([f"{venue}_{network}" for venue in VENUES] for network in ("mainnet", "testnet"))
LARGEST, U128 = "922337203685.4775807", 2**128 - 1


def place(token):
    return [int(part) for part in token.split("-")]


class Horizon:
    def __init__(self):
        self.trades, self.oldest_ledger, self.throttled = [], 1, False

    def trade(self, ledger, count):
        for index in range(count):  # -10 follows -9, though it sorts before it as text
            token = f"{ledger << 32}-{index}"
            amounts = {"base_amount": LARGEST, "counter_amount": "0.0000001", "price": {"n": "1", "d": "3"}}
            self.trades.append({"id": token, "paging_token": token, "ledger_close_time": stamp(minutes=1)} | amounts)

    def __call__(self, call):
        query, cursor = call.query, call.query.get("cursor")
        if self.throttled:
            return Response({"title": "Rate Limit Exceeded", "status": 429}, 429, {"Retry-After": "600"})
        if int(query.get("limit", 10)) > 200:
            return Response({"title": "Bad Request", "status": 400}, 400)
        if call.path.endswith("/trades"):
            kept = [trade for trade in self.trades if place(trade["id"])[0] >> 32 >= self.oldest_ledger]
            found = [trade for trade in kept if not cursor or place(trade["id"]) > place(cursor)]
        elif call.path.endswith("/liquidity_pools"):
            pool = {"fee_bp": 30, "total_shares": "1.0000000", "reserves": [{"asset": "native", "amount": LARGEST}]}
            found = [pool | {"id": name, "paging_token": name} for name in ("0a", "0b") if name > (cursor or "")]
        else:
            return Response({"history_elder_ledger": self.oldest_ledger})
        page = found[:: -1 if query.get("order") == "desc" else 1][: int(query.get("limit", 10))]
        return Response({"_links": {"next": {"href": link(call)}}, "_embedded": {"records": page}})


class Soroswap:
    hangs_on = None

    def __call__(self, call):
        if call.headers.get("authorization") != "Bearer soro-key":
            return Response({"message": "Forbidden"}, 403)
        pool = {"address": "CP", "tokenA": "CA", "tokenB": "CB", "reserveA": str(U128), "reserveB": "7"}
        return Response([pool], delay=600 * (call.query["network"] == self.hangs_on))


def aquarius(call):
    page = int(call.query.get("page", 1))
    results = [{"address": address} for address in (["C1", "C2"], ["C3"])[page - 1]]
    return Response({"count": 3, "next": link(call, page=2) if page == 1 else None, "results": results})


@pytest.fixture
def horizon():
    (service := Horizon()).trade(100, 10)
    return service


@pytest.fixture
def soroswap():
    return Soroswap()


@pytest.fixture
def markets(lite, api, horizon, soroswap):
    services = {"horizon.stellar.org": horizon, "horizon-testnet.stellar.org": Horizon()}
    services |= {"amm-api.aqua.network": aquarius, "amm-api-testnet.aqua.network": aquarius}
    return install(lite, api, "markets", services | {"api.soroswap.finance": soroswap}, SOROSWAP_API_KEY="soro-key")


def test_a_good_minute_is_exact_and_the_next_goes_on_from_the_cursor(markets, horizon):
    published = markets.ask("run")["publications"]
    assert [one["state"] for one in published.values()] == ["current", "current"]
    assert published["mainnet"]["summary"] == {"trades": 10, "xlm": str(Decimal(LARGEST) * 10), "usdc": "0.0000010"}
    assert column(markets, "select reserve_a from soroswap_pools") == [U128, U128]
    assert column(markets, "select amount from amm_pools_mainnet__reserves") == [Decimal(LARGEST)] * 2
    horizon.trade(101, 450)
    markets.clock.advance(minutes=1)
    assert refresh(markets, *MAINNET) == {}
    assert column(markets, "select count(*) from sdex_trades") == [460]
    assert column(markets, "select count(*) from amm_pools_mainnet group by snapshot_at") == [2, 2]
    assert markets.publish("mainnet").published
    assert {row["venue"]: row["pools"] for row in markets.shown("mainnet")[1]} == {
        "AMM": 2,
        "Aquarius": 3,
        "Soroswap": 1,
    }


def test_a_hung_venue_is_cut_at_its_own_deadline_and_holds_only_its_network(markets, soroswap):
    soroswap.hangs_on = "testnet"
    markets.variables["INGEST_CYCLE_DEADLINE_MS_SOROSWAP_POOLS_TESTNET"] = "200"
    assert list(refresh(markets, *MAINNET, *TESTNET)) == ["soroswap_pools_testnet"]
    assert [markets.publish(name).published for name in ("mainnet", "testnet")] == [True, False]


def test_horizons_silent_jump_is_a_gap(markets, horizon):
    assert refresh(markets, *MAINNET) == {}
    horizon.trade(150, 5)
    horizon.trade(200, 3)
    horizon.oldest_ledger = 180
    refresh(markets, "sdex_trades_mainnet")
    assert len(markets.rows("sdex_trades_mainnet")) == 13
    assert "dropped ledgers 100 to 179" in markets.publish("mainnet").verdict.reason
    approvals.approve(markets.context, "sdex_trades_mainnet", "Horizon cannot send them again", (), "ann")
    horizon.trade(201, 1)
    assert refresh(markets, "sdex_trades_mainnet") == {}
    assert markets.publish("mainnet").published


def test_a_throttled_horizon_is_left_alone_for_as_long_as_it_asks(markets, horizon, api):
    horizon.throttled = True
    assert markets.sync("sdex_trades_mainnet", once=True).outcome != "ok"
    horizon.throttled, asked = False, len(api.calls)
    assert markets.sync("sdex_trades_mainnet").exit_code == 3
    assert len(api.calls) == asked
    markets.clock.advance(minutes=11)
    assert refresh(markets, "sdex_trades_mainnet") == {}
    assert len(markets.rows("sdex_trades_mainnet")) == 10
