# The manual as a site. scripts/manual builds it, with the Rust reference and the static table.
site_name: carcassonne
site_description: An engine that plays, referees and scores the board game Carcassonne
site_dir: dist/manual
copyright: This project is unofficial. Carcassonne belongs to its publisher, Hans im Glück.
strict: true
hooks: [scripts/manual_hooks.py]

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  # The pages fetch nothing from other hosts.
  font: false
  features: [content.code.copy, navigation.footer, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }

plugins:
  - search:
      # The dot too, so that `play_turn` finds `Position.play_turn`.
      separator: '[\s\-.,:()]+'
  - mkdocstrings:
      handlers:
        python:
          paths: [python]
          options:
            # The stubs have every docstring, so the extension module need not be built.
            allow_inspection: false
            extensions:
              - scripts/manual_hooks.py:FenceExamples
              - scripts/manual_hooks.py:KeepOverloads
            filters: ["!^_", "^__(new|init|call|iter|len|getitem)__$"]
            group_by_category: false
            members_order: source
            overloads_only: true
            separate_signature: true
            show_if_no_docstring: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true

nav:
  - Start: index.md
  - Play in the browser: play/index.html
  - Tutorials:
      - Embed it in Rust: tutorials/embed.md
      - Script it in Python: tutorials/script.md
      - Train a player: tutorials/train.md
  - The game:
      - Rules: rules.md
      - Tiles: tiles.md
      - Expansions:
          - expansions/inns.md
          - expansions/traders.md
          - expansions/river.md
          - expansions/abbot.md
          - expansions/dragon.md
          - expansions/king.md
          - expansions/shrines.md
          - expansions/river2.md
          - expansions/tower.md
          - expansions/abbey.md
          - expansions/sheep.md
          - expansions/circus.md
          - expansions/count.md
          - expansions/bridges.md
          - expansions/together.md
  - Playing and scoring:
      - table.md
      - counting.md
      - site.md
      - command.md
      - formats.md
      - importing.md
      - pictures.md
  - Programming:
      - python.md
      - rust.md
      - embedding.md
      - positions.md
  - Bots and research:
      - bots.md
      - analysis.md
      - arena.md
      - research.md
      - encodings.md
  # The hooks fill this in.
  - Python reference: []
  - Rust reference: rust-reference/carcassonne/index.html
  - The project:
      - performance.md
      - reliability.md
      - architecture.md
      - development.md
