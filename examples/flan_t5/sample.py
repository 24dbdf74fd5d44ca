"""Asks google/flan-t5-base each question several times, and keeps the token log-probabilities.

python sample.py responses.jsonl
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import torch
from quiz import generate
from transformers import AutoTokenizer, T5ForConditionalGeneration

MODEL = "google/flan-t5-base"
QUESTIONS_PER_KIND = 60
SAMPLES = 12
MAX_TOKENS = 6
TEMPERATURE = 0.7
SEED = 0


class Sampler:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = T5ForConditionalGeneration.from_pretrained(MODEL)

    def ask(self, question: str) -> Iterator[tuple[str, list[float]]]:
        """Each sample's answer and log-probabilities. One that was cut off has no answer."""
        output = self.model.generate(
            **self.tokenizer(question, return_tensors="pt"),
            do_sample=True,
            temperature=TEMPERATURE,
            top_k=0,
            num_return_sequences=SAMPLES,
            max_new_tokens=MAX_TOKENS,
            output_logits=True,
            return_dict_in_generate=True,
        )
        tokens = output.sequences[:, 1:]  # the first is the decoder's start token
        logprobs = torch.stack(output.logits, dim=1).log_softmax(-1).gather(-1, tokens[..., None])
        for ids, values in zip(tokens.tolist(), logprobs[..., 0].tolist(), strict=True):
            if self.tokenizer.eos_token_id in ids:
                length = ids.index(self.tokenizer.eos_token_id) + 1
                yield self.tokenizer.decode(ids[:length], skip_special_tokens=True), values[:length]
            else:
                yield "", values


def main(output: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    sampler = Sampler()
    with output.open("w", encoding="utf-8") as file:
        for question, gold, group in generate(QUESTIONS_PER_KIND, SEED):
            for answer, logprobs in sampler.ask(question):
                row = {"question": question, "answer": answer, "gold": gold, "group": group}
                print(json.dumps(row | {"logprobs": logprobs}), file=file)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
