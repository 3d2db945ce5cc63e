"""Trades from Stellar's Horizon.

This is Python and not `rest` for one reason: Horizon answers a cursor that is older than its history by jumping to the
oldest trade that it has, without a word. Only a second request shows that something was lost.
"""

from datetime import UTC, datetime, timedelta

import httpx

from ingest_pipelines import Page

PAGE_SIZE = 200


def trades(token, horizon, usdc_issuer):
    """XLM/USDC trades on the order book, after the `paging_token` of the last one stored."""
    market = {
        "trade_type": "orderbook",
        "base_asset_type": "native",
        "counter_asset_type": "credit_alphanum4",
        "counter_asset_code": "USDC",
        "counter_asset_issuer": usdc_issuer,
    }
    with httpx.Client(base_url=horizon, timeout=20) as client:
        try:
            yield from _pages(client, market, token)
        except httpx.HTTPStatusError as error:
            if error.response.status_code == 429:
                wait = timedelta(seconds=int(error.response.headers.get("Retry-After", 60)))
                yield Page(token=token, not_before=datetime.now(UTC) + wait)
            raise


def _pages(client, market, token):
    while True:
        # The first read starts with the newest page. `cursor=now` would give no trade, and so no token to go on from.
        place = {"order": "asc", "cursor": token} if token else {"order": "desc"}
        found = _get(client, "/trades", market | place | {"limit": PAGE_SIZE})["_embedded"]["records"]
        if not found:  # there is always a next link, so only an empty page is the end
            yield Page(done=True)
            return
        found, gaps = (found, _dropped_after(client, token)) if token else (found[::-1], [])
        token = found[-1]["paging_token"]
        yield Page(found, token=token, gaps=gaps)


def _dropped_after(client, token):
    """Asked after the page, so that history which is dropped between the two requests is noticed too."""
    ledger = int(token.partition("-")[0]) >> 32
    oldest = _get(client, "/")["history_elder_ledger"]
    if ledger >= oldest:
        return []
    return [f"Horizon dropped ledgers {ledger} to {oldest - 1} before their trades were read."]


def _get(client, path, params=None):
    return client.get(path, params=params).raise_for_status().json()
