# ALERT_URL  an Apprise URL, which is told after two failed refreshes in a row
alerts:
  channels:
    ops: ${ALERT_URL}
