"""The daily game's front door: today's medals, the streak and the calendar."""
