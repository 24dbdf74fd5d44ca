"""Short questions whose answers are known by construction."""

import calendar
import random
from collections.abc import Callable
from typing import NamedTuple

CATEGORIES = {
    "a fruit": "plum pear mango lemon cherry fig melon peach",
    "a bird": "owl crow swan wren heron finch gull hawk",
    "a fish": "cod trout carp tuna eel pike salmon herring",
    "a metal": "tin zinc iron copper nickel gold silver cobalt",
    "a tool": "saw drill rake chisel wrench spade pliers axe",
    "an insect": "ant moth wasp flea beetle gnat bee locust",
    "a city": "Oslo Lima Cairo Rome Kyoto Perth Delhi Quito",
}
NAMES = ["Ann", "Bob", "Eva", "Jim", "Kim", "Leo", "Sue", "Tom"]
OPPOSITES = [("older", "younger"), ("taller", "shorter"), ("faster", "slower")]
ANIMALS = ["flea", "bee", "mouse", "rat", "cat", "wolf", "lion", "horse", "elephant"]  # by size


class Question(NamedTuple):
    text: str
    gold: str
    group: str


def largest(rng: random.Random) -> tuple[str, str]:
    a, b, c = rng.sample(range(1, 100), 3)
    return f"Which is largest: {a}, {b} or {c}?", str(max(a, b, c))


def category(rng: random.Random) -> tuple[str, str]:
    kinds = rng.sample(sorted(CATEGORIES), 3)
    words = [rng.choice(CATEGORIES[kind].split()) for kind in kinds]
    right = rng.randrange(3)
    return f"Which is {kinds[right]}: {words[0]}, {words[1]} or {words[2]}?", words[right]


def order(rng: random.Random) -> tuple[str, str]:
    first, second = rng.sample(NAMES, 2)
    pair = rng.choice(OPPOSITES)
    said, asked = rng.choice(pair), rng.choice(pair)
    return f"{first} is {said} than {second}. Who is {asked}?", first if said == asked else second


def count(rng: random.Random) -> tuple[str, str]:
    (first, second), (a, b) = rng.sample(NAMES, 2), rng.sample(range(2, 20), 2)
    return f"{first} has {a}, {second} has {b}. Who has more?", first if a > b else second


def size(rng: random.Random) -> tuple[str, str]:
    a, b = rng.sample(range(len(ANIMALS)), 2)
    word, pick = rng.choice([("bigger", max), ("smaller", min)])
    return f"Which is {word}: {ANIMALS[a]} or {ANIMALS[b]}?", ANIMALS[pick(a, b)]


def month(rng: random.Random) -> tuple[str, str]:
    months = calendar.month_name[1:]
    a, b, c = rng.sample(range(12), 3)
    return f"Which is earliest: {months[a]}, {months[b]} or {months[c]}?", months[min(a, b, c)]


KINDS: list[Callable[[random.Random], tuple[str, str]]] = [
    largest,
    category,
    order,
    count,
    size,
    month,
]


def generate(per_kind: int, seed: int) -> list[Question]:
    """Distinct questions of every kind, shuffled."""
    rng = random.Random(seed)
    questions = []
    for kind in KINDS:
        golds: dict[str, str] = {}
        while len(golds) < per_kind:
            text, gold = kind(rng)
            golds[text] = gold
        questions += [Question(text, gold, kind.__name__) for text, gold in golds.items()]
    rng.shuffle(questions)
    return questions
