"""The database handle, and the base class of every table."""

from datetime import UTC, datetime
from functools import cache
from typing import Any, Self, override

from peewee import AutoField, Field, Model, SqliteDatabase


class _Database(SqliteDatabase):
    @override
    def execute_sql(self, sql: str, params: Any = None) -> Any:
        """Skip peewee's logging and exception wrapping, which cost as much as a short statement."""
        return self.connection().execute(sql, params or ())  # type: ignore[no-untyped-call]


db: SqliteDatabase = _Database(None, lock_type="IMMEDIATE")


class _UtcField(Field):
    """Whole seconds since 1970. peewee stores its own datetimes as text, which sorts wrongly across zones."""

    field_type = "INT"

    @override
    def db_value(self, value: datetime | None) -> int | None:
        return None if value is None else int(value.timestamp())

    @override
    def python_value(self, value: int | None) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


def create_time_field(column_name: str | None = None) -> Field[datetime]:
    return _UtcField(column_name=column_name)


def create_optional_time_field(column_name: str | None = None) -> Field[datetime | None]:
    return _UtcField(null=True, column_name=column_name)


def execute_sql(sql: str, *values: object) -> Any:
    """Run `sql`, with each datetime in `values` converted as a time field stores it."""
    return db.execute_sql(sql, [int(value.timestamp()) if type(value) is datetime else value for value in values])


class Row(Model):
    """peewee takes far longer to build a query than SQLite takes to run it, so the frequent queries are plain SQL."""

    id = AutoField()

    class Meta:
        database = db
        legacy_table_names = False
        only_save_dirty = True

    @classmethod
    def select_where(cls, condition: str, *values: object) -> list[Self]:
        """Return the rows that match the SQL `condition`, which may end with ORDER BY or LIMIT."""
        rows, fields = [], cls._meta.sorted_fields
        for record in execute_sql(f"{_build_select(cls)} WHERE {condition}", *values).fetchall():
            row = cls(__no_default__=True)
            row.__data__ = {field.name: field.python_value(value) for field, value in zip(fields, record, strict=True)}
            rows.append(row)
        return rows

    @classmethod
    def find_where(cls, condition: str, *values: object) -> Self | None:
        return next(iter(cls.select_where(f"{condition} LIMIT 1", *values)), None)

    @override
    def save(self, force_insert: bool = False, only: Any = None) -> Any:
        """Insert the row, or update its changed columns."""
        table, fields = self._meta.table_name, only or self.dirty_fields
        columns = [f'"{field.column_name}"' for field in fields]
        values = [field.db_value(self.__data__.get(field.name)) for field in fields]
        if force_insert or self.id is None:
            placeholders = ", ".join("?" * len(columns))
            self.id = db.execute_sql(
                f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders})", values
            ).lastrowid
        elif columns:
            db.execute_sql(f"UPDATE {table} SET {' = ?, '.join(columns)} = ? WHERE id = ?", [*values, self.id])
        vars(self)["_dirty"].clear()
        return 1


@cache
def _build_select(model: Any) -> str:
    columns = ", ".join(f'"{field.column_name}"' for field in model._meta.sorted_fields)
    return f"SELECT {columns} FROM {model._meta.table_name}"
