<?xml version="1.0" encoding="UTF-8"?>
<!-- Ann is to move, and can force a win. The steps stand out of order on purpose. -->
<game version="1" id="Game1" started="2026-12-25T14:03:07Z" rows="3" columns="3" win="3">
  <player id="10" sign="X" type="human" name="Ann"/>
  <player id="23" sign="O" type="computer" name="Computer" level="best"/>
  <step id="2" time="21" player="23" sign="O" row="0" column="1"/>
  <step id="1" time="20" player="10" sign="X" row="1" column="1"/>
</game>
