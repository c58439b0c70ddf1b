# shellcheck shell=bash
echo '<sync rows="64"><tracks><track name="a:b"><key row="2" value="-1.5" interpolation="2"/>
<key row="40" value="900" interpolation="3"/><key row="9" value="1e2" interpolation="1"/><key row="9" value="7"/>
</track><track name="none"/></tracks><bookmarks><bookmark row="8"/></bookmarks></sync>' >seeds/qt
printf '\xef\xbb\xbf<?xml version="1.0"?>\r\n<!DOCTYPE tracks [<!ENTITY n "12">]>\r\n%s' \
    '<tracks rowsPerBeat="8" beatsPerMin="125"><track name="&#228;"><key row="&n;" value="3"/></track></tracks>' >seeds/tempo
