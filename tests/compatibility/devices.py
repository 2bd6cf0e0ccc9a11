"""Taking a device's whole store out of a browser, and putting it into another."""

SAVE = """async () => {
    const done = request => new Promise(give => request.onsuccess = () => give(request.result));
    const open = await done(indexedDB.open("fourdeal"));
    const stores = {};
    for (const name of open.objectStoreNames) {
        const store = open.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        stores[name] = Object.fromEntries(keys.map((key, place) => [key, values[place]]));
    }
    open.close();
    return { version: open.version, stores, localStorage: { ...localStorage } };
}"""
LOAD = """device => new Promise((resolve, reject) => {
    Object.assign(localStorage, device.localStorage);
    const opening = indexedDB.open("fourdeal", device.version);
    opening.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(device.stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, value] of Object.entries(records)) store.put(value, key);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
})"""
