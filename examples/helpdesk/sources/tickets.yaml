# HELPDESK_URL: the root of the helpdesk's API, with no slash at its end
# HELPDESK_TOKEN: a token that can read tickets
description: Support tickets.
rest:
  url: ${HELPDESK_URL}/tickets
  auth: {bearer: "${HELPDESK_TOKEN}"}
  params: {since: "{since}", limit: 100}
  records: data
  pages: {next_url: next}
key: id
cursor: {time: updated_at, order: ascending}
schedule: "*/5 * * * *"
verify: {required: [subject, status]}

# A deleted ticket just stops being listed, which only a full read can show.
reconcile: {schedule: "30 2 * * *"}

enrich:
  graph:
    fields: [subject, body]
    entities:
      patterns: {order: '\bORD-(\d+)'}
      dictionary:
        product:
          Printer: [laserjet, inkjet]
          Router: [modem, access point]
      model: dslim/bert-base-NER   # people, organisations and places
      relation: mentions
  meaning:
    fields: [subject, body]
    embedding: {model: sentence-transformers/all-MiniLM-L6-v2}
