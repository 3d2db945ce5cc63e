"""Stripe on loopback, and builders of its objects in both API shapes."""

import base64
import hmac
import json
import re
import time
from email.utils import formatdate
from urllib.parse import parse_qs

from ingest_pipelines_tests.upstream import Response, TicketApi

KEY, SECRET = "rk_live_stand_in_key", "whsec_stand_in_secret"
OURS, YEARLY, THEIRS = "price_ours", "price_yearly", "price_theirs"
DAY = 86400
T0 = int(time.time()) - DAY
EMBEDDED = 10


def sign(body, at=None, secret=SECRET):
    at = int(time.time()) if at is None else at
    return f"t={at},v1={hmac.new(secret.encode(), b'%d.%b' % (at, body), 'sha256').hexdigest()}"


def item(price=OURS, quantity=1, amount=2000, interval="month", count=1, usage="licensed", **more):
    recurring = {"interval": interval, "interval_count": count, "usage_type": usage}
    usual = {"id": price, "currency": "usd", "billing_scheme": "per_unit", "recurring": recurring}
    return {"id": f"si_{price}", "quantity": quantity, "price": usual | {"unit_amount": amount} | more}


def listing(data, url):
    return {"object": "list", "data": data, "has_more": False, "url": url}


def subscription(name="sub_1", *items, status="active", basil=True, **more):
    end = {"current_period_end": T0 + 30 * DAY}
    items = [one | end if basil else one for one in items or [item()]]
    usual = {"id": name, "object": "subscription", "customer": f"cus_{name}", "currency": "usd", "livemode": True}
    items = listing(items, f"/v1/subscription_items?subscription={name}")
    return usual | {"status": status, "items": items} | ({} if basil else end) | more


def invoice(name="in_1", of="sub_1", prices=(OURS,), basil=True, status="paid"):
    def line(number, price):
        pricing = {"pricing": price and {"type": "price_details", "price_details": {"price": price}}}
        common = {"id": f"il_{number}", "amount": 2000, "quantity": 1, "period": {"end": T0 + 30 * DAY}}
        return common | (pricing if basil else {"price": price and {"id": price}})

    lines = listing([line(*one) for one in enumerate(prices)], f"/v1/invoices/{name}/lines")
    usual = {"id": name, "object": "invoice", "customer": "cus_1", "currency": "usd", "status": status, "lines": lines}
    return usual | (
        {"parent": of and {"subscription_details": {"subscription": of}}} if basil else {"subscription": of}
    )


def event(name, about, at=0, what=None, was=None, **more):
    """`at` is seconds after `T0`, and `was` the previous attributes."""
    kind = f"invoice.{what or 'paid'}" if about["object"] == "invoice" else f"customer.subscription.{what or 'updated'}"
    data = {"object": about} | ({"previous_attributes": was} if was else {})
    return {"id": name, "object": "event", "type": kind, "created": T0 + at, "livemode": True, "data": data} | more


def capped(about):
    """As Stripe embeds it, with only the start of a long list."""
    name = "lines" if "lines" in about else "items"
    data = about[name]["data"]
    return about | {name: about[name] | {"data": data[:EMBEDDED], "has_more": len(data) > EMBEDDED}}


def error(status, code, **headers):
    return Response({"error": {"type": "invalid_request_error", "code": code, "message": code}}, status, headers)


class Stripe(TicketApi):
    """Lists are newest first, events are kept for 30 days, and canceled subscriptions are listed only if asked for."""

    def __init__(self, clock, page_size=100):
        super().__init__(page_size=page_size)
        self.clock, self.events, self.subscriptions, self.lists = clock, [], {}, {}
        self.discounts, self.reads_customers = {}, True

    def discount(self, name, customer, at=0, what="created", **about):
        """Returns the event of a coupon on a customer."""
        about = {"id": "di_1", "object": "discount", "customer": customer, "subscription": None} | about
        self.discounts[customer] = None if what == "deleted" or about["subscription"] else about
        self.events.append(event(name, about, at) | {"type": f"customer.discount.{what}"})
        return self.events[-1]

    def _customer(self, name):
        return {"id": name, "object": "customer", "email": "private@example.com", "discount": self.discounts.get(name)}

    def happen(self, name, about, *when, **how):
        """Returns the event, for a test to deliver or not."""
        whole = about.get("lines") or about["items"]
        self.lists[whole["url"]] = whole["data"]
        if about["object"] == "subscription":
            self.subscriptions[about["id"]] = capped(about)
        self.events.append(event(name, capped(about), *when, **how))
        return self.events[-1]

    def asked(self, path):
        return [call.query for call in self.calls if call.path == path]

    def respond(self, call):
        response = self._answer(call)
        response.headers["Date"] = formatdate(self.clock().timestamp(), usegmt=True)
        return response

    def _answer(self, call):
        query = call.query
        if call.headers.get("authorization") != f"Basic {base64.b64encode(f'{KEY}:'.encode()).decode()}":
            return error(401, "invalid_api_key")
        if call.path == "/v1/events":
            oldest = max(int(query.get("created[gte]", 0)), self.clock().timestamp() - 30 * DAY)
            types = parse_qs(call.target.partition("?")[2]).get("types[]")
            kept = [one for one in self.events if one["created"] >= oldest and (not types or one["type"] in types)]
            return self._page(sorted(kept, key=lambda one: -one["created"]), query)
        if not self.reads_customers and (call.path.startswith("/v1/customers") or "expand[]" in query):
            return error(403, "more_permissions_required")
        if found := re.fullmatch(r"/v1/customers/(\w+)", call.path):
            return Response(self._customer(found[1]))
        if call.path == "/v1/subscriptions":
            every = reversed(self.subscriptions.values())
            if query.get("expand[]") == "data.customer":
                every = [one | {"customer": self._customer(one["customer"])} for one in every]
            return self._page(
                [one for one in every if query.get("status") == "all" or one["status"] != "canceled"], query
            )
        if found := re.fullmatch(r"/v1/subscriptions/(\w+)", call.path):
            return (
                Response(self.subscriptions[found[1]])
                if found[1] in self.subscriptions
                else error(404, "resource_missing")
            )
        url = call.path + (f"?subscription={query['subscription']}" if "subscription" in query else "")
        return self._page(self.lists[url], query) if url in self.lists else error(404, "resource_missing")

    def _page(self, objects, query):
        limit, ids = int(query.get("limit", 10)), [one["id"] for one in objects]
        if limit > 100:
            return error(400, "parameter_invalid_integer")
        if "starting_after" in query:
            if query["starting_after"] not in ids:
                return error(400, "resource_missing")
            objects = objects[ids.index(query["starting_after"]) + 1 :]
        size = min(limit, self.page_size)
        return Response(
            json.dumps({"object": "list", "data": objects[:size], "has_more": len(objects) > size}).encode()
        )
