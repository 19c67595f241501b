/* A doubly linked list whose nodes are embedded in its members. Zeroed, a list is empty and a node
 * is in no list. */
#pragma once

#include "common/base/util.h"

struct list_node {
    struct list *list;
    struct list_node *previous, *next;
};

struct list {
    struct list_node *first, *last;
    int count;
};

/* The body may remove or free `node`, but no other. */
#define FOR_EACH_NODE(node, list)                                        \
    for (struct list_node * (node) = (list)->first, *node##_next = NULL; \
         (node) && (node##_next = (node)->next, true); (node) = node##_next)

/* Takes the node out of whichever list holds it, if any. */
void list_remove(struct list_node *node);

/* Moves the node to the end of this list. */
void list_append(struct list *list, struct list_node *node);

/* Moves the node to the front of this list. */
void list_prepend(struct list *list, struct list_node *node);
