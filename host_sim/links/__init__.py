"""What a link, a paste or today's date leads to, in every view."""
