# GITHUB_USER: whose public events to keep
# GITHUB_TOKEN: any personal access token. It raises the hourly limit from 60 requests to 5,000.
description: Public GitHub events.
rest:
  url: https://api.github.com/users/${GITHUB_USER}/events/public
  auth: {bearer: "${GITHUB_TOKEN}"}
  headers: {X-GitHub-Api-Version: "2022-11-28"}
  params: {per_page: 100}
  pages: {link_header: next, size: 100, cap: 300}
  etag: true
key: id
cursor:
  time: created_at         # GitHub promises no order, and a late event stands above newer ones
  overlap: 6h              # an event can surface this late
columns: {payload: json}   # each type of event has its own shape

# GitHub keeps up to 300 events and 30 days. What it dropped before it was read is recorded as a gap.
history: {window: 30d}
