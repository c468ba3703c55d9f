from ...verify.checks import rule

CHECKS = (
    rule("seven is the commonest total", "total", "dice_totals", "ways = 6 - abs(total - 7)"),
)
