description: DOB NOW Limited Alteration Applications, from NYC Open Data.
rest:
  url: https://data.cityofnewyork.us/resource/xxbr-ypig.json
  params:
    $select: ":*,*"
    $where: ":updated_at >= '{since}'"
    $order: ":updated_at,:id"
    $limit: 5000
  pages: {offset: $offset, size: 5000}
key: [job_number, filing_number]   # not :id, which a full replace of the dataset makes anew
cursor: {time: ":updated_at", order: ascending}
columns:                           # Socrata sends numbers as text, and leaves out what is null
  filing_date: timestamp           # these two carry no zone, and are kept as the clock read
  permit_issued_date: timestamp
  permit_number: text
  work_type_name: text
  latitude: float
  longitude: float
schedule: {cron: "0 4 * * *", timezone: America/New_York}
reconcile:
  schedule: {cron: "0 1 * * 0", timezone: America/New_York}

freshness:
  block: 48h                       # the breaker: nothing is published or mailed from an older read
  newest_record: 89d               # the dataset still answers, but the city has stopped adding to it
  record_time: filing_date         # not :updated_at, which a full replace moves though nothing is new

enrich:
  lot:
    lookup:
      url: https://geosearch.planninglabs.nyc/v2/search
      params:
        text: "{location_house_no} {location_street_name}, {location_borough_name}"
        size: 1
      result: features.0.properties
      match:                       # GeoSearch offers a wrong address as confidently as the right one
        housenumber: "{location_house_no}"
        street: "{location_street_name}"
        borough: "{location_borough_name}"
      take: {bbl: addendum.pad.bbl}
    columns: {bbl: text}
