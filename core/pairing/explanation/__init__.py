"""Why an entrant was paired as they were: the engine runs again, and only what it establishes is claimed.

The answer is made of the values in `reasons` and `causes`. Wording them is the caller's job.
"""

from core.pairing.explanation.explain import PairingExplanation, explain_pairing

__all__ = ["PairingExplanation", "explain_pairing"]
