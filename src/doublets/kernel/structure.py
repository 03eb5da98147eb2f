"""Walks over a whole network: components, distances and cut nodes."""

from collections.abc import Iterable

from doublets.kernel.arrays import Ints, ints


def label_components(first: Ints, targets: Ints) -> Ints:
    """Label each node with the lowest node that is joined to it, by arcs in either direction."""
    labels_array = ints(len(first) - 1)
    labels = labels_array
    for node in range(len(labels)):
        labels[node] = node
    for node in range(len(labels)):
        for arc in range(first[node], first[node + 1]):
            a, b = node, targets[arc]
            while labels[a] != labels[b]:  # Rem's union-find: a label never exceeds its node
                if labels[a] < labels[b]:
                    a, b = b, a
                above = labels[a]
                labels[a] = labels[b]
                a = above
    for node in range(len(labels)):
        labels[node] = labels[labels[node]]
    return labels_array


def distances(first: Ints, targets: Ints, source: int, blocked: Iterable[int]) -> Ints:
    """The arcs from `source` to each node; negative where it is blocked or out of reach."""
    depth_array = ints(len(first) - 1, -1)
    depth, queue = depth_array, ints(len(first))
    for node in blocked:
        depth[node] = -2
    depth[source], queue[0] = 0, source
    head, tail = 0, 1
    while head < tail:
        node = queue[head]
        head += 1
        for arc in range(first[node], first[node + 1]):
            if depth[targets[arc]] == -1:
                depth[targets[arc]] = depth[node] + 1
                queue[tail] = targets[arc]
                tail += 1
    return depth_array


def depth_first(first: Ints, targets: Ints, roots: Iterable[int]) -> tuple[Ints, Ints, Ints]:
    """Hopcroft and Tarjan's search of a reversible network, from each root not yet reached.

    Gives each node's `parent` (-1 for a root), its `order` of discovery (from 1; 0 if unreached), and
    `low`, the least order that its subtree touches. A parent cuts a child off if low[child] >= order[parent].
    """
    nodes = len(first) - 1
    parent_array, order_array, low_array = ints(nodes, -1), ints(nodes), ints(nodes)
    parent, order, low, tried = parent_array, order_array, low_array, ints(nodes)
    clock = 0
    for node in roots:
        if order[node]:
            continue
        clock += 1
        order[node] = low[node] = clock
        while node >= 0:
            if first[node] + tried[node] < first[node + 1]:
                other = targets[first[node] + tried[node]]
                tried[node] += 1
                if order[other]:
                    low[node] = min(low[node], order[other])
                else:
                    clock += 1
                    order[other] = low[other] = clock
                    parent[other] = node
                    node = other
            else:
                other = parent[node]
                if other >= 0:
                    low[other] = min(low[other], low[node])
                node = other
    return parent_array, order_array, low_array
