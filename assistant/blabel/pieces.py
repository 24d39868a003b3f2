"""What a tower is made of."""

from dataclasses import dataclass
from enum import StrEnum


class Material(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    GLASS = "glass"
    GOLD = "gold"


class Object(StrEnum):
    DOOR = "door"
    STAIRS = "stairs"
    ARCH = "arch"
    COLUMN = "column"

    @property
    def plural(self) -> str:
        return {Object.STAIRS: "stairs", Object.ARCH: "arches"}.get(self, f"{self}s")


@dataclass(frozen=True)
class Construction:
    """A construction card: one object in one material."""

    material: Material
    object: Object

    def __str__(self) -> str:
        material = "wooden" if self.material is Material.WOOD else self.material
        return f"{material} {self.object}"
