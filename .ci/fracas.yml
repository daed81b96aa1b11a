---
base: luau
globals:
  define:
    any: true
  expect:
    any: true
  sheet:
    any: true
  test:
    any: true
  world:
    any: true
  vector.create:
    args:
      - type: number
      - type: number
      - type: number
        required: false
    must_use: true
