"""What `swift package dump-package` says of a package's products."""


def targets_of(dump, kind):
    """The targets that the products of this kind need, each after its dependencies."""
    targets = {target["name"]: target for target in dump["targets"]}
    order = []

    def visit(name):
        if name not in order:
            for dependency in targets[name]["dependencies"]:
                for found in dependency.get("byName", dependency.get("target", []))[:1]:
                    visit(found)
            order.append(name)

    for product in dump["products"]:
        for name in product["targets"] if kind in product["type"] else []:
            visit(name)
    return order
