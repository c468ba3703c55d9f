from oddsbook.schemas.blackjack.model.rules import RULES, RuleArguments


def test_the_typed_keywords_are_the_rules():
    assert list(RuleArguments.__annotations__) == list(RULES)
