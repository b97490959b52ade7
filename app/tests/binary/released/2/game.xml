<?xml version="1.0" encoding="UTF-8"?>
<game version="2" id="Game4" started="2026-12-29T06:33:30Z" rows="4" columns="6" win="4">
  <player id="1" sign="X" type="human" name="Ann"/>
  <player id="2" sign="O" type="computer" name="Computer" level="7"/>
  <step id="1" time="0" player="1" sign="X" row="0" column="0"/>
  <step id="2" time="0" player="2" sign="O" row="1" column="2"/>
</game>
