"""Reads a job on stdin, and prints the best five skills and the time taken for each of its texts."""

import json
import sys
import time

import torch
from semantic_router import IndexedRouter, Route
from semantic_router.encoders import HuggingFaceEncoder

job = json.load(sys.stdin)
pooling = json.load(open(f"{job['model']}/1_Pooling/config.json"))
remembered = {}


class Encoder(HuggingFaceEncoder):
    """Pools as the model's makers say, and embeds each text once while settings are compared."""

    remembers: bool = True

    def __call__(self, docs):
        if not self.remembers:
            return super().__call__(docs)
        new = sorted(set(docs) - remembered.keys(), key=len)
        remembered.update(zip(new, super().__call__(new)))
        return [remembered[doc] for doc in docs]

    def _mean_pooling(self, output, mask):
        return output[0][:, 0] if pooling["pooling_mode_cls_token"] else super()._mean_pooling(output, mask)


encoder = Encoder(name=job["model"], device="cpu", model_kwargs={"dtype": torch.float32})
routes = [Route(name=skill["name"], utterances=skill["examples"]) for skill in job["skills"]]
tuning = [(row["text"], row["skill"]) for row in job["tuning"]]
encoder([text for text, _ in tuning])
routers = [
    IndexedRouter(encoder, routes, top_k=top_k, aggregation=aggregation)
    for top_k, aggregation in [(5, "mean"), (5, "sum"), (10, "sum"), (50, "max")]
]
router = max(routers, key=lambda router: router.evaluate(*zip(*tuning)))
encoder.remembers = False


def route(text):
    start, cpu = time.perf_counter(), time.process_time()
    candidates = [choice.name for choice in router(text, limit=5)]
    ms, cpu_ms = 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu)
    return {"candidates": candidates, "ms": ms, "cpuMs": cpu_ms}


def time_with(threads):
    torch.set_num_threads(threads)
    return sum(route(text)["ms"] for text, _ in tuning[:30])


torch.set_num_threads(min({1, torch.get_num_threads()}, key=time_with))
print(json.dumps([route(text) for text in job["texts"]]))
