"""How much may come before the title, and how a page is asked what did."""

MAX_DOWNLOAD = 7_000_000
MAX_COVER = 100_000
NOTE_READY = "addEventListener('five-dice-ready', () => window.readyAt = performance.now())"
ASKED_FOR = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .filter(({startTime}) => startTime < readyAt).map(({name}) => name)"""
