import pytest
import tact


@pytest.fixture(scope="session")
def samples():
    return tact.simulate(questions=300, samples=8, seed=1)


@pytest.fixture(scope="session")
def model(samples):
    return tact.fit(samples)
