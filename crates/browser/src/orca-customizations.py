from gi.repository import Atspi
from orca import debug, settings

# The log is read as it is written.
debug.debugFile.reconfigure(line_buffering=True)
# Speech is logged even with no voice to say it.
settings.speechServerFactory = None
settings.speechFactoryModules = []
settings.sayAllOnLoad = False
settings.enableKeyEcho = False
# On a busy machine Orca must take neither itself nor the browser for hung.
settings.timeoutTime = 0
Atspi.set_timeout(60000, 60000)
