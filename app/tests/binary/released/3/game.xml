<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="Game4" started="2026-12-31T06:59:32Z" rows="4" columns="6" win="4">
  <player id="1" sign="X" type="human" name="Lee, &quot;Jo&quot;"/>
  <player id="2" sign="O" type="human" name="李雷"/>
  <step id="1" time="0" player="1" sign="X" row="0" column="0"/>
  <step id="2" time="0" player="2" sign="O" row="1" column="1"/>
</game>
