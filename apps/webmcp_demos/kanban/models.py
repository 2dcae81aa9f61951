from typing import Annotated

from pydantic import Field

from ..core.cleaning import Id, Paragraphs
from ..core.inputs import Input
from ..core.paging import Listing, Paged
from ..core.results import Data, Result

# With these lengths, even a card made of emoji fits whole in one result.
TITLE = Field(max_length=100, description="Card title.", examples=["Buy wine"])
DETAILS = Field(max_length=500, description="Card details.", examples=["Two bottles of red"])
COLUMN = Field(max_length=60, description="Id from listColumns.", examples=["todo"])

CardId = Annotated[Id, Field(max_length=60, description="Id from listCards.", examples=["card-1"])]
ColumnTitle = Annotated[str, Field(max_length=60, description="Column title.", examples=["Ideas"])]


class BoardView(Input):
    card: Id | None = Field(None, description="A card to edit.", examples=["card-1"])
    column: Id | None = Field(None, description="A column to edit.", examples=["todo"])


class NewColumn(Input):
    title: ColumnTitle


class WhichColumn(Input):
    column_id: Annotated[Id, COLUMN]


class ColumnChange(WhichColumn):
    title: ColumnTitle = Field(examples=["Up next"])


class CardSearch(Paged):
    column_id: Annotated[Id | None, COLUMN] = None
    query: str | None = Field(
        None, max_length=100, description="Words in the title or details.", examples=["bike"]
    )


class NewCard(WhichColumn):
    title: Annotated[str, TITLE]
    description: Annotated[Paragraphs | None, DETAILS] = None


class WhichCard(Input):
    card_id: CardId


class CardChange(WhichCard):
    title: Annotated[str | None, TITLE] = None
    description: Annotated[Paragraphs | None, DETAILS] = None


class CardMove(WhichCard):
    column_id: Annotated[Id, COLUMN] = Field(examples=["doing"])
    position: int | None = Field(
        None, ge=1, description="1 is the top. Default: the end.", examples=[1]
    )


class Column(Data):
    id: str
    title: str
    card_count: int


class Card(Data):
    id: str
    column_id: str
    title: str
    description: str | None = None


class FullColumn(Column):
    cards: list[Card]


class Columns(Listing):
    columns: list[Column]


class Cards(Listing):
    cards: list[Card]


class ColumnSaved(Result):
    column_id: str


class CardSaved(Result):
    card_id: str
