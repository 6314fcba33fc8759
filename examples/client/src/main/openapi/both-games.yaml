# An API of your own may refer to the plain JSON Schemas. Both games then fit in one client.
openapi: 3.1.0
info:
  title: Both of Facedown's games
  version: "1"
paths: {}
components:
  schemas:
    SkullDocument:
      $ref: skull.schema.json
    BarbarossaDocument:
      $ref: barbarossa.schema.json
