"""A program written against any release finds all that it used."""

import copy
import gzip
import json
from contextlib import suppress

import pytest

from service.api.openapi import describe
from tests.releases import surface

RELEASES = sorted(surface.FROZEN.glob("*.json.gz"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda file: file.name.removesuffix(".json.gz"))
def released(request):
    return json.loads(gzip.decompress(request.param.read_bytes()))


def broken_names(names):
    for name, signature in names.items():
        try:
            found = surface.resolve(name)
        except (ImportError, AttributeError):
            yield f"{name} is gone"
            continue
        if signature is not None:
            yield from (
                f"{name} {how}" for how in surface.broken_calls(signature, surface.signature_of(found))
            )


def lost_attributes(names):
    present = set(surface.instance_attributes())
    for name in names:
        owner, _, attribute = name.rpartition(".")
        with suppress(ImportError, AttributeError):
            cls = surface.resolve(owner)
            homes = {f"{base.__module__}:{base.__name__}.{attribute}" for base in cls.__mro__}
            if homes & present or hasattr(cls, attribute):
                continue
        yield name


def broken_api(released, description):
    yield from sorted(set(released["api"]) - set(surface.api_facts(description)))
    for place, demands in surface.api_demands(description).items():
        for demand in sorted(demands - set(released["demands"].get(place, demands))):
            yield f"{place} demands {demand}"


def test_every_release_has_its_surface():
    folders = {folder.name for folder in surface.FROZEN.parent.glob("[0-9]*")}
    assert {file.name.removesuffix(".json.gz") for file in RELEASES} == folders != set()


def test_python_names_and_arguments_remain(released):
    assert not "\n".join([*broken_names(released["python"]), *lost_attributes(released["attributes"])])


def test_routes_schemas_and_fields_remain(released):
    assert not "\n".join(broken_api(released, describe()))


def test_commands_flags_settings_and_pages_remain(released):
    assert set(released["outside"]) - set(surface.outside_facts()) == set()


def test_a_lost_python_name_would_be_noticed():
    gone = ["domain.gone:name", "domain.stream:gone", "domain.stream:Actor.gone"]
    assert list(broken_names(dict.fromkeys([*gone, "domain.stream:Actor.role"]))) == [
        f"{name} is gone" for name in gone
    ]
    attributes = ["service.usecases.cairn:Cairn.log", "service.usecases.cairn:Cairn.gone"]
    assert list(lost_attributes(attributes)) == attributes[1:]


@pytest.mark.parametrize(
    ("changed", "faults"),
    [
        (lambda one, two=2, three=3, *, four=4: None, []),
        (lambda one: None, ["lost the argument two"]),
        (lambda one, two: None, ["lost the default of two"]),
        (lambda one, *, two=2: None, ["moved the argument two"]),
        (lambda one, three=3, two=2: None, ["moved the argument two"]),
        (lambda one, two=2, *, three: None, ["demands the new argument three"]),
    ],
)
def test_a_changed_argument_would_be_noticed(changed, faults):
    def original(one, two=2):
        pass

    original.__module__ = changed.__module__ = "domain.example"
    assert list(surface.broken_calls(surface.signature_of(original), surface.signature_of(changed))) == faults


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda paths, schemas: paths.pop("/v1/me"), "GET /v1/me is "),
        (lambda paths, schemas: schemas.pop("domain.match.events.TextAmended"), "domain.match.events"),
        (lambda paths, schemas: schemas["Receipt"]["properties"].pop("hash"), "Receipt.hash"),
        (lambda paths, schemas: schemas["Receipt"]["required"].remove("hash"), "Receipt always has hash"),
        (lambda paths, schemas: schemas["Code"]["enum"].remove("invalid"), "Code may be 'invalid'"),
        (lambda paths, schemas: schemas["NewMatch"]["required"].append("more"), "NewMatch demands more"),
    ],
)
def test_a_lost_part_of_the_api_would_be_noticed(released, damage, fault):
    description = copy.deepcopy(describe())
    damage(description["paths"], description["components"]["schemas"])
    assert any(found.startswith(fault) for found in broken_api(released, description))
