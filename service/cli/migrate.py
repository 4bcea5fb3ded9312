"""`cairn migrate`"""

from service.cli.storage import DatabaseUrl, DataDir, Storage, run
from service.store.migrate import migrate, revisions


def command(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    storage = Storage.chosen(data_dir, database_url)
    is_new = storage.folder is not None and not storage.folder.has_database
    with storage.hosted() if is_new else storage.visited() as url:
        changed = run(migrate(url))
    print(f"{storage} is {'now' if changed else 'already'} at schema {revisions()[-1]}.")
