/*
 * A typed call for each field and method of the reference. This file is generated from the engine's declarations, and
 * needs only fracas.h, whose rules hold here too.
 *
 * - fracas_unit_hp reads a unit's `hp`, fracas_unit_set_hp writes it, and fracas_unit_add_buff calls `add_buff`.
 * - Nil is an id of 0, or a null pointer. A number or a vector that may be nil is read with `is_set`, which may be null.
 * - A result's pointer may be null. Text that a field holds lasts as long as the world. Other text, and tables,
 *   last until the world next gives either.
 * - A list is written up to `capacity`, and `count` is given its whole length. With null for it, nothing else is.
 * - A request starts as {0}, and each field is set by its own call. What it points to must last until it is used.
 */

#ifndef FRACAS_MEMBERS_H
#define FRACAS_MEMBERS_H

#include "fracas.h"
#include <math.h>
#include <string.h>

// A place or a direction in metres. In a flat game z is 0.
typedef struct FracasPoint {
  float x, y, z;
} FracasPoint;

// More fields than any request has.
#define FRACAS_MOST_FIELDS 64

// The fields of a request that have been set.
typedef struct FracasFields {
  size_t count;
  FracasValue entries[2 * FRACAS_MOST_FIELDS];
} FracasFields;

static inline FracasValue fracas_of_kind(FracasValueKind kind) {
  FracasValue value;
  memset(&value, 0, sizeof value);
  value.kind = kind;
  return value;
}

static inline FracasValue fracas_of_value(const FracasValue *value) {
  return value ? *value : fracas_of_kind(FRACAS_VALUE_KIND_NIL);
}

static inline FracasValue fracas_of_bool(bool flag) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_BOOL);
  value.number = flag;
  return value;
}

static inline FracasValue fracas_of_number(double number) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_NUMBER);
  value.number = number;
  return value;
}

// INT64_MAX is a count with no end, as `math.huge` is.
static inline FracasValue fracas_of_integer(int64_t number) {
  return fracas_of_number(number == INT64_MAX ? HUGE_VAL : (double)number);
}

static inline FracasValue fracas_of_text(const char *text) {
  FracasValue value = fracas_of_kind(text ? FRACAS_VALUE_KIND_TEXT : FRACAS_VALUE_KIND_NIL);
  value.text = text;
  return value;
}

static inline FracasValue fracas_of_point(FracasPoint point) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_VECTOR);
  value.vector[0] = point.x;
  value.vector[1] = point.y;
  value.vector[2] = point.z;
  return value;
}

static inline FracasValue fracas_of_id(uint64_t id) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_ID);
  value.id = id;
  return value;
}

static inline FracasValue fracas_of_fields(const FracasFields *fields) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_TABLE);
  value.entries = fields->entries;
  value.count = fields->count;
  return value;
}

static inline void fracas_put(FracasFields *fields, const char *name, FracasValue value) {
  size_t place = 0;
  while (place < fields->count && strcmp(fields->entries[2 * place].text, name) != 0) place++;
  if (place == FRACAS_MOST_FIELDS) return;
  fields->count += place == fields->count;
  fields->entries[2 * place] = fracas_of_text(name);
  fields->entries[2 * place + 1] = value;
}

static inline bool fracas_to_bool(FracasValue value) { return value.kind == FRACAS_VALUE_KIND_BOOL && value.number != 0; }

static inline double fracas_to_number(FracasValue value) { return value.number; }

// A count that has no end, such as a bullet's `hits`, is INT64_MAX.
static inline int64_t fracas_to_integer(FracasValue value) { return value.number < 9e18 ? (int64_t)value.number : INT64_MAX; }

static inline const char *fracas_to_text(FracasValue value) { return value.text; }

static inline FracasPoint fracas_to_point(FracasValue value) {
  FracasPoint point = {value.vector[0], value.vector[1], value.vector[2]};
  return point;
}

static inline bool fracas_is_set(FracasValue value) {
  return value.kind != FRACAS_VALUE_KIND_NIL && value.kind != FRACAS_VALUE_KIND_BOOL;
}
