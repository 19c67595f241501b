#include "common/base/list.h"

void list_remove(struct list_node *node)
{
    struct list *list = node->list;
    if (!list)
        return;
    *(node->previous ? &node->previous->next : &list->first) = node->next;
    *(node->next ? &node->next->previous : &list->last) = node->previous;
    list->count--;
    *node = (struct list_node){0};
}

void list_append(struct list *list, struct list_node *node)
{
    list_remove(node);
    *node = (struct list_node){.list = list, .previous = list->last};
    *(list->last ? &list->last->next : &list->first) = node;
    list->last = node;
    list->count++;
}

void list_prepend(struct list *list, struct list_node *node)
{
    list_remove(node);
    *node = (struct list_node){.list = list, .next = list->first};
    *(list->first ? &list->first->previous : &list->last) = node;
    list->first = node;
    list->count++;
}
