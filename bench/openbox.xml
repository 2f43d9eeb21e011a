<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox with no keys of its own. Left to itself, a JavaFX window now and then opens elsewhere. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications>
    <application type="normal">
      <position force="yes"><x>320</x><y>112</y></position>
    </application>
  </applications>
</openbox_config>
