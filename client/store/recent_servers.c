#include "client/store/recent_servers.h"

#include <string.h>

#include "client/store/store.h"
#include "common/base/text.h"

static const char store_name[] = "recent-servers";

static struct recent_server clean_server(const char *address, const char *code)
{
    struct recent_server server;
    text_clean(server.address, sizeof server.address, address, ADDRESS_TEXT_SIZE);
    text_clean(server.code, sizeof server.code, code ? code : "", JOIN_CODE_SIZE);
    return server;
}

static void list_servers(const struct store *store, struct recent_servers *recent)
{
    recent->count = 0;
    for (int i = store->count - 1; i >= 0 && recent->count < RECENT_SERVERS_MAX; i--)
        if (store->lines[i].value)
            recent->servers[recent->count++] =
                clean_server(store->lines[i].key, store->lines[i].value);
}

void recent_servers_load(struct recent_servers *recent)
{
    struct store store;
    struct error error;
    recent->count = 0;
    if (store_open(&store, store_name, STORE_READ, &error))
        list_servers(&store, recent);
    store_close(&store);
}

static bool add_server(struct store *store, struct recent_server server, struct error *error)
{
    if (strchr(server.address, '='))
        return error_input(error, "'%s' is not an address", server.address);
    struct recent_servers recent;
    list_servers(store, &recent);
    if (recent.count == RECENT_SERVERS_MAX && !store_get(store, server.address))
        store_remove(store, recent.servers[recent.count - 1].address);
    store_set(store, server.address, server.code);
    return store_save(store, error);
}

bool recent_servers_add(const char *address, const char *code, struct error *error)
{
    struct store store;
    bool added = store_open(&store, store_name, STORE_WRITE, error) &&
                 add_server(&store, clean_server(address, code), error);
    store_close(&store);
    return added;
}

bool recent_servers_forget(const char *address, struct error *error)
{
    struct store store;
    bool opened = store_open(&store, store_name, STORE_WRITE, error);
    store_remove(&store, address);
    bool forgotten = opened && store_save(&store, error);
    store_close(&store);
    return forgotten;
}
